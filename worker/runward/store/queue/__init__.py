"""A run's status: intake, claims, leases, waits and events."""
