"""What lies between the network and the routes: sockets, workers and middleware."""
