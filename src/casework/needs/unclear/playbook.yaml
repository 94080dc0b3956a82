need: unclear
describe: Get help with something that they have not named
