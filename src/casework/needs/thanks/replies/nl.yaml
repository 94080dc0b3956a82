welcome: Graag gedaan. Laat het gerust weten als je nog iets nodig hebt.
