# The studies that may open a test fold, once each. Any other needs a `contact_reason`.
format: 1
studies:
- paper
- ptbxl100
