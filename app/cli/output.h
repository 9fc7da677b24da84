// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QJsonObject>
#include <QStringList>

#include "core/base/result.h"
#include <vector>

class QCommandLineParser;

/// Prints the commands' text, tables and JSON.
namespace lagwarden::cli {

void addJsonOption(QCommandLineParser &parser);
bool wantsJson(const QCommandLineParser &parser);

void print(const QString &text);
/// Prints what a script may edit and send back, so only a terminal gets it without its controls.
void printData(const QString &text);
void print(const QJsonObject &object);
/// Prints a line on stderr.
void remark(const QString &text);
void remark(const std::vector<Failure> &problems);

/// Pads the columns so that they line up. `alignment` has l or r for each column.
QString layOut(const std::vector<QStringList> &rows, QStringView alignment);

} // namespace lagwarden::cli
