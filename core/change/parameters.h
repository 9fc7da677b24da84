// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/instant.h"
#include "core/base/result.h"
#include "core/cluster/snapshot.h"

#include <map>
#include <optional>
#include <vector>

namespace lagwarden {

/// One setting of a remedy: an option on the command line, and a field in the wizard.
struct Parameter
{
    enum Type {
        Group,
        Topic,
        Partition, ///< Typed as TOPIC:PARTITION.
        Whole,
        Count,
        Span,     ///< A duration. Its limits are in seconds.
        KeepTime, ///< Read into milliseconds, with -1 for "forever".
        KeepSize, ///< Read into bytes, with -1 for "unlimited".
        Size,     ///< Read into bytes.
        Text,
        Texts, ///< The option may be repeated, and each value is then a line of the text.
        Flag,
    };

    QString name; ///< The option's name, without its dashes.
    Type type = Text;
    QString label;
    QString fallback; ///< What holds if it is left out, in words. Empty for one that is needed.
    double min = 0;
    double max = 1e15;
    QString valueName; ///< Stands for the value in the help, in place of a word for its type.
    bool isOptional = type == Flag || !fallback.isEmpty();

    /// Makes an optional parameter, for a remedy that has wizard pages of its own. With no
    /// `valueName` it is a flag.
    static Parameter option(const QString &name, const QString &help, const QString &valueName = {},
                            Type type = Text)
    {
        return {name, valueName.isEmpty() ? Flag : type, help, {}, 0, 0, valueName, true};
    }
};

/// What was typed for each parameter, by its name. An empty text counts as not given.
using TypedArguments = std::map<QString, QString>;

/// The values of a remedy's parameters, each checked against its type and limits.
class Arguments
{
public:
    /// Error messages name a parameter as an option if `areOptions`, and otherwise by its label.
    static Result<Arguments> read(const std::vector<Parameter> &parameters,
                                  const TypedArguments &typed, bool areOptions);

    bool has(const QString &name) const { return m_values.contains(name); }
    QString text(const QString &name, const QString &otherwise = {}) const;
    std::optional<double> number(const QString &name) const;
    std::optional<Millis> span(const QString &name) const;
    TopicPartition partition(const QString &name) const;

    using Value = std::variant<QString, double>;

private:
    std::map<QString, Value> m_values;
};

} // namespace lagwarden
