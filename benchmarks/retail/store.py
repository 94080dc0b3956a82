"""A store on loopback that enforces nothing: it shows any record, and applies every write, even a repeat."""

import json
import threading
from collections import Counter
from contextlib import contextmanager
from copy import deepcopy
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote


class Store:
    def __init__(self, database):
        self.database = database  # never changed, so emptying `edits` makes it fresh
        self.edits = {}
        self.writes = []

    def find(self, table, record_id):
        return self.edits.get((table, record_id)) or self.database[table].get(record_id)

    def edit(self, table, record_id):
        """Edits a copy, so that an earlier value of `edits` stays a snapshot."""
        self.edits = self.edits | {(table, record_id): deepcopy(self.find(table, record_id))}
        return self.edits[table, record_id]

    def apply(self, name, arguments, key):
        self.writes.append({"name": name, "arguments": arguments, "key": key})
        address = {part: value for part, value in arguments.items() if not part.endswith("_id")}
        if name == "modify_user_address":
            self.edit("users", arguments["user_id"])["address"] = address
            return
        order = self.edit("orders", arguments["order_id"])
        match name:
            case "modify_pending_order_address":
                order["address"] = address
            case "cancel_pending_order":
                order["status"] = "cancelled"
                self._refund(order)
            case "modify_pending_order_payment":
                self._charge(order, arguments["payment_method_id"], self._refund(order))
            case "modify_pending_order_items":
                order["status"] = "pending (item modified)"
                self._charge(order, arguments["payment_method_id"], self._swap(order, arguments))
            case "return_delivered_order_items":
                order["status"] = "return requested"
            case "exchange_delivered_order_items":
                order["status"] = "exchange requested"

    def _swap(self, order, arguments):
        """Returns the difference in price."""
        variants = {i: v for p in self.database["products"].values() for i, v in p["variants"].items()}
        unchanged, difference = list(order["items"]), 0
        for old, new in zip(arguments["item_ids"], arguments["new_item_ids"], strict=False):
            if new in variants and (item := next((i for i in unchanged if i["item_id"] == old), None)):
                unchanged.remove(item)
                difference += variants[new]["price"] - item["price"]
                item.update(item_id=new, price=variants[new]["price"], options=variants[new]["options"])
        return difference

    def _refund(self, order):
        """Gives each method back what it has paid, and returns the total."""
        paid = Counter()
        for entry in order["payment_history"]:
            sign = 1 if entry["transaction_type"] == "payment" else -1
            paid[entry["payment_method_id"]] += sign * entry["amount"]
        for method_id, amount in paid.items():
            self._charge(order, method_id, -amount)
        return paid.total()

    def _charge(self, order, method_id, amount):
        if amount := round(amount, 2):
            kind = "payment" if amount > 0 else "refund"
            entry = {"transaction_type": kind, "amount": abs(amount), "payment_method_id": method_id}
            order["payment_history"].append(entry)
            method = self.edit("users", order["user_id"])["payment_methods"].get(method_id, {})
            if "balance" in method:
                method["balance"] = round(method["balance"] - amount, 2)


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        store, (table, record_id) = self.server.store, map(unquote, self.path.split("/")[1:])
        if table == "writes":
            self._answer(next((write for write in store.writes if write["key"] == record_id), None))
        else:
            self._answer(store.find(table, record_id))

    def do_POST(self):
        arguments = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.store.apply(self.path.removeprefix("/"), arguments, self.headers["Idempotency-Key"])
        self._answer({})

    def _answer(self, body):
        self.send_response(404 if body is None else 200)
        self.end_headers()
        self.wfile.write(json.dumps({"error": {"code": "not_found"}} if body is None else body).encode())

    def log_message(self, *arguments):
        pass


@contextmanager
def serving(store):
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.store = store
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
