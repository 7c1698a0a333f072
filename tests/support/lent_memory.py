"""How much memory a unit borrows. Tracing allocations would also count Python's own, on any thread."""

from woodwave.solving.kernel import units


class _Loans(list):
    most = 0

    def append(self, loan):
        super().append(loan)
        self.most = max(self.most, sum(block.nbytes - units.ALIGNMENT for _, block in self))


def most_borrowed_for(job):
    """Runs the job's search, and gives the most bytes that it held at once."""
    usual, loans = units._host.lent, _Loans()
    units._host.lent = loans
    try:
        units.call_unit(job["solver"]["search"], job)
    finally:
        units._host.lent = usual
    return loans.most
