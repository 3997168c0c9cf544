"""The HTTP interface. brain/openapi.yaml describes it."""
