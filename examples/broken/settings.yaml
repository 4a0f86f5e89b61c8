apiVersion: v1
kind: ConfigMap
metadata:
  name: settings
data:
  CURRENCY: euro
  DATABASE_URL: postgres://database:5432/shop
