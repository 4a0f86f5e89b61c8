apiVersion: apps/v1
kind: Deployment
metadata:
  name: checkout
spec:
  replicas: 2
  selector:
    matchLabels:
      app: checkout
  template:
    metadata:
      labels:
        app: checkout
    spec:
      containers:
        - name: checkout
          image: registry.test/shop/checkout:1.4.0
          envFrom:
            - configMapRef:
                name: settings
          # Stands in for an application that checks its settings as it starts.
          command:
            - sh
            - -c
            - |
              echo "checkout 1.4.0 is starting"
              case $CURRENCY in
                EUR | GBP | USD) exec httpd -f -p 8080 -h /www ;;
                *) echo "fatal: CURRENCY is '$CURRENCY', expected EUR, GBP or USD" && exit 1 ;;
              esac
          readinessProbe:
            httpGet:
              port: 8080
            periodSeconds: 1
---
apiVersion: v1
kind: Service
metadata:
  name: checkout
spec:
  selector:
    app: checkout
  ports:
    - port: 80
      targetPort: 8080
