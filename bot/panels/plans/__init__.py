"""The plan editor: Tap, Type and Guide, for any `PlanTarget`."""
