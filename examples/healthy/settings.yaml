apiVersion: v1
kind: ConfigMap
metadata:
  name: settings
data:
  CURRENCY: EUR
  DATABASE_URL: postgres://database:5432/shop
