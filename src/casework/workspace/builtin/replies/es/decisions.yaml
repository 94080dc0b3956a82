why_refused_before: Un compañero ya ha tomado una decisión sobre esto, así que solo una persona puede revisarlo.
