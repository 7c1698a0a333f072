"""The compiled table: any description's moves, made on arrays.

A description is data here, so a new one needs no compiling. Only ``encoding`` allocates memory.
"""
