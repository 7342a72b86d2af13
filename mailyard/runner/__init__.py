"""Running an agent over many episodes: the plan, the agents, the loop and the results."""
