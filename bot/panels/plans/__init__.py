"""The plan editor has Tap, Type and Guide, for any `PlanTarget`."""
