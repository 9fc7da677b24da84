// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/schemas/protofiles.h"

#include "core/base/format.h"
#include "core/base/text.h"

#include <google/protobuf/any.pb.h>
#include <google/protobuf/compiler/parser.h>
#include <google/protobuf/duration.pb.h>
#include <google/protobuf/empty.pb.h>
#include <google/protobuf/field_mask.pb.h>
#include <google/protobuf/io/zero_copy_stream_impl_lite.h>
#include <google/protobuf/struct.pb.h>
#include <google/protobuf/timestamp.pb.h>
#include <google/protobuf/wrappers.pb.h>

namespace lagwarden {
namespace {

namespace pb = google::protobuf;

/// Keeps the first error of the tokenizer, the parser or the pool.
struct ProtoErrors : pb::io::ErrorCollector, pb::DescriptorPool::ErrorCollector
{
    void AddError(int line, int, const std::string &message) override
    {
        note(Tr::tr("Line %1").arg(line + 1), message);
    }
    void AddError(const std::string &, const std::string &element, const pb::Message *,
                  ErrorLocation, const std::string &message) override
    {
        note(QString::fromStdString(element), message);
    }
    void note(const QString &place, const std::string &message)
    {
        if (!first)
            first = {shortened(place + u": "_s + QString::fromStdString(message), 300)};
    }

    std::optional<Failure> first;
};

/// The library logs what it refuses, which may be a record's content.
void silenceProtobuf()
{
    [[maybe_unused]] static pb::LogHandler *const before = pb::SetLogHandler(nullptr);
}

/// The library's parser has no limit of its own, and would overflow the stack.
bool nestsTooDeep(const QByteArray &text)
{
    pb::io::ArrayInputStream stream(text.constData(), int(text.size()));
    ProtoErrors ignored;
    int depth = 0;
    for (pb::io::Tokenizer tokens(&stream, &ignored); depth <= Schema::maxDepth && tokens.Next();) {
        const std::string &token = tokens.current().text;
        depth = std::max(0, depth + (token == "{" ? 1 : token == "}" ? -1 : 0));
    }
    return depth > Schema::maxDepth;
}

/// A frame's indexes count the messages that are written in a registry's text, and not those that
/// the parser adds for maps. Compiled code counts those too.
void moveMapEntriesLast(pb::RepeatedPtrField<pb::DescriptorProto> &types)
{
    std::stable_partition(
        types.pointer_begin(), types.pointer_end(),
        [](const pb::DescriptorProto *type) { return !type->options().map_entry(); });
    for (pb::DescriptorProto &type : types)
        moveMapEntriesLast(*type.mutable_nested_type());
}

Result<pb::FileDescriptorProto> parseProtoFile(const QByteArray &text, bool isCompiled = true)
{
    silenceProtobuf();
    pb::FileDescriptorProto file;
    if (const auto binary =
            QByteArray::fromBase64Encoding(text, QByteArray::AbortOnBase64DecodingErrors);
        binary && file.ParseFromArray(binary.decoded.constData(), int(binary.decoded.size())))
        return file;
    file.Clear();
    if (nestsTooDeep(text))
        return Failure{Tr::tr("It is nested more than %1 deep.").arg(Schema::maxDepth)};
    pb::io::ArrayInputStream stream(text.constData(), int(text.size()));
    ProtoErrors errors;
    pb::io::Tokenizer tokens(&stream, &errors);
    pb::compiler::Parser parser;
    parser.RecordErrorsTo(&errors);
    if (!parser.Parse(&tokens, &file) || errors.first)
        return errors.first.value_or(Failure());
    if (!isCompiled)
        moveMapEntriesLast(*file.mutable_message_type());
    return file;
}

/// Returns a file that serializers take for known, or one without a name.
pb::FileDescriptorProto knownProtoFile(const std::string &name)
{
    pb::FileDescriptorProto file;
    for (const pb::Descriptor *type :
         {pb::Any::descriptor(), pb::Duration::descriptor(), pb::Empty::descriptor(),
          pb::FieldMask::descriptor(), pb::Struct::descriptor(), pb::Timestamp::descriptor(),
          pb::BoolValue::descriptor(), pb::FileOptions::descriptor()}) {
        if (type->file()->name() == name)
            type->file()->CopyTo(&file);
    }
    static const std::map<std::string, QByteArray> messages{
        {"confluent/type/decimal.proto",
         "message Decimal { bytes value = 1; uint32 precision = 2; int32 scale = 3; }"},
        {"google/type/date.proto",
         "message Date { int32 year = 1; int32 month = 2; int32 day = 3; }"},
        {"google/type/decimal.proto", "message Decimal { string value = 1; }"},
        {"google/type/dayofweek.proto",
         "enum DayOfWeek { DAY_OF_WEEK_UNSPECIFIED = 0; MONDAY = 1; TUESDAY = 2; WEDNESDAY = 3; "
         "THURSDAY = 4; FRIDAY = 5; SATURDAY = 6; SUNDAY = 7; }"},
        {"google/type/fraction.proto",
         "message Fraction { int64 numerator = 1; int64 denominator = 2; }"},
        {"google/type/latlng.proto",
         "message LatLng { double latitude = 1; double longitude = 2; }"},
        {"google/type/money.proto",
         "message Money { string currency_code = 1; int64 units = 2; int32 nanos = 3; }"},
        {"google/type/timeofday.proto", "message TimeOfDay { int32 hours = 1; int32 minutes = 2; "
                                        "int32 seconds = 3; int32 nanos = 4; }"}};
    const auto message = messages.find(
        name == "confluent/types/decimal.proto" ? "confluent/type/decimal.proto" : name);
    if (message != messages.end()) {
        file = *parseProtoFile("syntax = 'proto3'; " + message->second);
        file.set_name(name);
        file.set_package(name.starts_with("google") ? "google.type" : "confluent.type");
    }
    return file;
}

/// Keeps only the options that bear on the bytes. Others may be too new for the library, or need
/// files that are seldom given.
void dropNeedlessOptions(pb::Message &message)
{
    std::vector<const pb::FieldDescriptor *> fields;
    const pb::Reflection &reflection = *message.GetReflection();
    reflection.ListFields(message, &fields);
    for (const pb::FieldDescriptor *field : fields) {
        if (field->name() == "uninterpreted_option") {
            for (int index = reflection.FieldSize(message, field) - 1; index >= 0; --index) {
                const auto &option = static_cast<const pb::UninterpretedOption &>(
                    reflection.GetRepeatedMessage(message, field, index));
                const std::string name = option.name_size() == 1 ? option.name(0).name_part() : "";
                if (name == "allow_alias" || name == "map_entry" || name == "packed")
                    continue;
                reflection.SwapElements(&message, field, index,
                                        reflection.FieldSize(message, field) - 1);
                reflection.RemoveLast(&message, field);
            }
        } else if (field->message_type() && !field->is_repeated()) {
            dropNeedlessOptions(*reflection.MutableMessage(&message, field));
        } else if (field->message_type()) {
            for (int index = 0; index < reflection.FieldSize(message, field); ++index)
                dropNeedlessOptions(*reflection.MutableRepeatedMessage(&message, field, index));
        }
    }
}

} // namespace

Result<const pb::FileDescriptor *> buildProtoFiles(const SchemaText &text, pb::DescriptorPool &pool)
{
    const pb::FileDescriptor *built = nullptr;
    for (const SchemaText::Part &part : text.parts) {
        Result<pb::FileDescriptorProto> file = parseProtoFile(part.text, text.isFile);
        if (!file)
            return file.failure();
        file->set_name(part.name.toStdString());
        built = pool.FindFileByName(file->name());
        if (built)
            continue;
        // A registry's copy of a well-known file may be too new for the library.
        if (pb::FileDescriptorProto known = knownProtoFile(file->name()); known.has_name())
            *file = std::move(known);
        for (const std::string &name : file->dependency()) {
            if (pool.FindFileByName(name))
                continue;
            if (const pb::FileDescriptorProto known = knownProtoFile(name); known.has_name())
                pool.BuildFile(known);
            else
                pool.AllowUnknownDependencies();
        }
        dropNeedlessOptions(*file);
        ProtoErrors errors;
        built = pool.BuildFileCollectingErrors(*file, &errors);
        if (!built)
            return errors.first.value_or(Failure());
    }
    return built;
}

QStringList protoImportsOf(const QByteArray &text)
{
    QStringList names;
    if (const Result<pb::FileDescriptorProto> file = parseProtoFile(text))
        std::ranges::transform(file->dependency(), std::back_inserter(names),
                               QString::fromStdString);
    return names;
}

Result<SchemaText> readDescriptorSet(const QByteArray &bytes)
{
    silenceProtobuf();
    pb::FileDescriptorSet set;
    if (!set.ParseFromArray(bytes.constData(), int(bytes.size())) || set.file().empty())
        return Failure{Tr::tr("It is not a Protobuf descriptor set."),
                       Tr::tr("A schema in text must end in .avsc, .proto or .json.")};
    SchemaText text{RecordFormat::Protobuf};
    for (const pb::FileDescriptorProto &file : set.file())
        text.parts.push_back({QString::fromStdString(file.name()),
                              QByteArray::fromStdString(file.SerializeAsString()).toBase64()});
    return text;
}

} // namespace lagwarden
