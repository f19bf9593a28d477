"""The HTTP client that tools get. Every request, redirect, address and answer passes the network policy."""
