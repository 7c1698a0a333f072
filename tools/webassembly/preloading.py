"""What each unit's build would otherwise spend seconds on. Its process is forked from one that did this."""

from typing import Any, cast

from numba.core.registry import cpu_target

from tools.webassembly.building import places

places()
cast("Any", cpu_target).target_context.refresh()
cast("Any", cpu_target).typing_context.refresh()
