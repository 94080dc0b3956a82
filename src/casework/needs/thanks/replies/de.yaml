welcome: Gern geschehen. Schreiben Sie uns jederzeit wieder.
