from woodwave.service.solver_process import *  # noqa: F403
