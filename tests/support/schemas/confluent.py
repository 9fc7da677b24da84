# SPDX-License-Identifier: GPL-3.0-or-later
"""confluent.py BOOTSTRAP REGISTRY DESCRIPTORS writes to the topic confluent with Confluent's serializers."""
import datetime
import decimal
import json
import pathlib
import sys
import uuid

from confluent_kafka import Producer
from confluent_kafka.schema_registry import Schema, SchemaReference, SchemaRegistryClient, header_schema_id_serializer
from confluent_kafka.schema_registry.avro import AvroSerializer
from confluent_kafka.schema_registry.json_schema import JSONSerializer
from confluent_kafka.schema_registry.protobuf import ProtobufSerializer
from confluent_kafka.serialization import MessageField, SerializationContext
from google.protobuf import descriptor_pb2, message_factory

bootstrap, url, descriptors = sys.argv[1:]
registry = SchemaRegistryClient({"url": url})
producer = Producer({"bootstrap.servers": bootstrap})
by_record = {"subject.name.strategy.type": "RECORD"}


def write(serializer, value, key=None):
    headers = []
    data = serializer(value, SerializationContext("confluent", MessageField.VALUE, headers))
    producer.produce("confluent", data, key, headers=headers)


def record(name, **fields):
    return json.dumps({"type": "record", "name": name, "fields": [{"name": n, "type": t} for n, t in fields.items()]})


def logical(base, name, **more):
    return {"type": base, "logicalType": name, **more}


registry.register_schema("shop/address", Schema(record("shop.Address", city="string"), "AVRO"))
order = Schema(
    record("shop.Order", id="long", amount=logical("bytes", "decimal", precision=38, scale=9),
           placed=logical("long", "timestamp-micros"), day=logical("int", "date"), ref=logical("string", "uuid"),
           note=["null", "string"], to="shop.Address", tags={"type": "map", "values": "double"}),
    "AVRO", [SchemaReference("shop.Address", "shop/address", 1)])
value = {"id": 9007199254740993, "amount": decimal.Decimal("-12345678901234567890.123456789"),
         "placed": datetime.datetime(2026, 3, 1, 10, 0, 0, 123456, datetime.timezone.utc),
         "day": datetime.date(1969, 12, 31), "ref": uuid.UUID(int=1), "note": "Zo\u00eb \"Z\"",
         "to": {"city": "Oslo"}, "tags": {"weight": 0.1}}
key = AvroSerializer(registry, record("shop.Key", id="long"))({"id": 7719876}, SerializationContext("confluent", MessageField.KEY))
write(AvroSerializer(registry, order, conf=by_record), value, key)
write(AvroSerializer(registry, order, conf={**by_record, "schema.id.serializer": header_schema_id_serializer}), value)

types = message_factory.GetMessages(descriptor_pb2.FileDescriptorSet.FromString(pathlib.Path(descriptors).read_bytes()).file)
Order = types["shop.Order"]
write(ProtobufSerializer(Order, registry, by_record),
      Order(id=2**64 - 1, state="PAID", total={"currency": "EUR", "cents": -250}, lines=[{"sku": "A7", "sizes": [-1, 2]}],
            counts={"a": 2**62 + 1}, placed={"seconds": 1772359200, "nanos": 5000}, points={"value": 0}, token=b"\xff"))
line = Order().lines.add(sku="B8")
write(ProtobufSerializer(type(line), registry, by_record), line)

ticket = json.dumps({"title": "Ticket", "type": "object", "properties": {"id": {"type": "integer"}}, "required": ["id"]})
write(JSONSerializer(ticket, registry, conf=by_record), {"id": 12345678901234567890123, "who": "Jos\u00e9"})
sys.exit(producer.flush(30))
