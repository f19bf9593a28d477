"""The operations of REST services, as ordinary tools."""
