"""Questions to the solver, its queue and its processes."""
