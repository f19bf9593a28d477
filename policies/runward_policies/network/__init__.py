"""Rules about the hosts and addresses that a tool may reach."""
