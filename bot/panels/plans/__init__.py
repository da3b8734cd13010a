"""The plan editor has Show me, Type and Guide, for any `PlanTarget`."""
