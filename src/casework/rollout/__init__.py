"""How much the agent may do: the kill switches."""
