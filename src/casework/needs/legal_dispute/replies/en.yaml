need_legal.dispute: A dispute or legal matter
specialist_dispute: I'm sorry that it has come to this. A specialist handles disputes and legal matters.
