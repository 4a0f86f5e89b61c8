apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: orders
spec:
  storageClassName: standrad
  accessModes: [ReadWriteOnce]
  resources:
    requests:
      storage: 1Gi
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: database
spec:
  serviceName: database
  selector:
    matchLabels:
      app: database
  template:
    metadata:
      labels:
        app: database
    spec:
      containers:
        - name: database
          image: registry.test/shop/database:17.2
          readinessProbe:
            httpGet:
              port: 8080
            periodSeconds: 1
          volumeMounts:
            - name: orders
              mountPath: /data
      volumes:
        - name: orders
          persistentVolumeClaim:
            claimName: orders
---
apiVersion: v1
kind: Service
metadata:
  name: database
spec:
  selector:
    app: database
  ports:
    - port: 5432
      targetPort: 8080
