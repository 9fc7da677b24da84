// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/connect/filedrop.h"

#include <QDropEvent>
#include <QMimeData>
#include <QUrl>

namespace lagwarden {
namespace {

class FileDropFilter : public QObject
{
public:
    FileDropFilter(QWidget *window, std::function<void(const QString &)> take)
        : QObject(window)
        , m_take(std::move(take))
    {}

    bool eventFilter(QObject *, QEvent *event) override
    {
        const QEvent::Type type = event->type();
        if (type != QEvent::DragEnter && type != QEvent::DragMove && type != QEvent::Drop)
            return false;
        auto *drop = static_cast<QDropEvent *>(event);
        const QList<QUrl> urls = drop->mimeData()->urls();
        if (urls.size() != 1 || !urls.front().isLocalFile())
            return false;
        // Agreeing to a move would have the file manager delete the file.
        drop->setDropAction(Qt::CopyAction);
        drop->accept();
        if (type == QEvent::Drop)
            QMetaObject::invokeMethod(
                this, [this, path = urls.front().toLocalFile()] { m_take(path); },
                Qt::QueuedConnection);
        return true;
    }

private:
    std::function<void(const QString &)> m_take;
};

} // namespace

void acceptFileDrops(QWidget *window, const std::function<void(const QString &)> &take)
{
    auto *filter = new FileDropFilter(window, take);
    window->setAcceptDrops(true);
    window->installEventFilter(filter);
    for (QWidget *widget : window->findChildren<QWidget *>()) {
        if (widget->acceptDrops())
            widget->installEventFilter(filter);
    }
}

} // namespace lagwarden
