"""The rulesets that the product knows, the bundled scenarios and scenario files."""
