"""The riddle panel, which practice, races, the daily and club nights share."""
