// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/theme/theme.h"

#include "core/base/settings.h"
#include "core/base/text.h"
#include "ui/theme/flatstyle.h"

#include <QApplication>
#include <QFile>
#include <QPalette>

namespace lagwarden {
namespace {

const QString themeSetting = u"theme"_s;

const Theme darkTheme{.isDark = true,
                      .window = 0x131519,
                      .panel = 0x1B1E23,
                      .field = 0x131519,
                      .button = 0x262A31,
                      .divider = 0x30353D,
                      .border = 0x4A515B,
                      .grid = 0x272B32,
                      .selection = 0x20323F,
                      .text = 0xE8EAED,
                      .secondary = 0xA9B0BA,
                      .muted = 0x8A929E,
                      .accent = 0x56B4E9,
                      .critical = 0xFF7A59,
                      .warning = 0xF0E442,
                      .stale = 0xCC9BE8};

const Theme lightTheme{.isDark = false,
                       .window = 0xECEDEF,
                       .panel = 0xFAFAFB,
                       .field = 0xFFFFFF,
                       .button = 0xFFFFFF,
                       .divider = 0xD5D8DD,
                       .border = 0xA9B0BA,
                       .grid = 0xE6E8EB,
                       .selection = 0xDFECF5,
                       .text = 0x1B1E23,
                       .secondary = 0x4A515B,
                       .muted = 0x656D78,
                       .accent = 0x0B6199,
                       .critical = 0xB3261E,
                       .warning = 0x7A5A00,
                       .stale = 0x7B3FA0};

const Theme *current = &darkTheme;

QPalette paletteOf(const Theme &t)
{
    QPalette palette(t.button, t.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText,
                            QPalette::HighlightedText, QPalette::ToolTipText}) {
        palette.setColor(role, t.text);
        palette.setColor(QPalette::Disabled, role, t.muted);
    }
    palette.setColor(QPalette::Base, t.field);
    palette.setColor(QPalette::AlternateBase, t.panel);
    palette.setColor(QPalette::Highlight, t.selection);
    palette.setColor(QPalette::PlaceholderText, t.muted);
    palette.setColor(QPalette::Link, t.accent);
    return palette;
}

QString styleSheetOf(const Theme &t)
{
    QFile file(u":/theme.qss"_s);
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    const std::initializer_list<std::pair<QStringView, QColor>> colors{
        {u"window", t.window},       {u"panel", t.panel},         {u"field", t.field},
        {u"button", t.button},       {u"divider", t.divider},     {u"border", t.border},
        {u"grid", t.grid},           {u"selection", t.selection}, {u"text", t.text},
        {u"secondary", t.secondary}, {u"muted", t.muted},         {u"accent", t.accent},
        {u"stale", t.stale},         {u"critical", t.critical},   {u"warning", t.warning}};
    for (const auto &[name, color] : colors)
        sheet.replace(u"{%1}"_s.arg(name), color.name());
    return sheet;
}

} // namespace

QColor Theme::colorOf(Severity severity) const
{
    switch (severity) {
    case Severity::Critical:
        return critical;
    case Severity::Warning:
        return warning;
    case Severity::Unknown:
        return stale;
    case Severity::Normal:
        break;
    }
    return muted;
}

const Theme &theme()
{
    return *current;
}

void applyTheme(bool dark)
{
    current = dark ? &darkTheme : &lightTheme;
    const bool isFirst = qApp->styleSheet().isEmpty();
    if (isFirst) {
        QApplication::setStyle(new FlatStyle);
        QApplication::setWindowIcon(applicationIcon());
    }
    QApplication::setPalette(paletteOf(*current));
    qApp->setStyleSheet(styleSheetOf(*current));
    // Last, as the first style sheet brings back the system's own fonts for menus and lists.
    if (isFirst) {
        QFont font = QApplication::font();
        font.setFamilies({u"Inter"_s, font.family()});
        font.setPixelSize(13);
        font.setStyleStrategy(QFont::NoSubpixelAntialias); // No colour fringes in saved images.
        QApplication::setFont(font);
    }
}

void applySavedTheme()
{
    applyTheme(settings::value(themeSetting).toString() != u"light");
}

void saveTheme()
{
    settings::setValue(themeSetting, current->isDark ? u"dark"_s : u"light"_s);
}

QIcon applicationIcon()
{
    QIcon icon;
    for (const int size : {16, 32, 48, 256})
        icon.addFile(u":/icons/%1.png"_s.arg(size), {size, size});
    return icon;
}

QFont fontOf(int pixelSize, QFont::Weight weight)
{
    // A font remembers the face that it was resolved to, which is slow to find again.
    struct Fonts
    {
        QFont base;
        std::map<std::pair<int, QFont::Weight>, QFont> bySize;
    };
    static auto *const fonts = new Fonts; // Never freed: it would outlive Qt's fonts.
    if (const QFont base = QApplication::font(); base != fonts->base)
        *fonts = {base};
    const auto [font, isNew] = fonts->bySize.try_emplace({pixelSize, weight}, fonts->base);
    if (isNew) {
        font->second.setPixelSize(pixelSize);
        font->second.setWeight(weight);
    }
    return font->second;
}

} // namespace lagwarden
