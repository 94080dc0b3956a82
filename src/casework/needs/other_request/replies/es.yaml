need_other.request: Una petición especial
