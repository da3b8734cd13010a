"""Practice, races, the daily and club nights share this riddle panel."""
