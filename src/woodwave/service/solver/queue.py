from woodwave.service.solver_queue import *  # noqa: F403
