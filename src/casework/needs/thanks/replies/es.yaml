welcome: De nada. Escríbeme cuando lo necesites.
