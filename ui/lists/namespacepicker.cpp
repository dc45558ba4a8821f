#include "ui/lists/namespacepicker.h"
#include "base/text.h"
#include "ui/shell/context.h"
#include "ui/widgets/theme.h"
#include "views/clusters/namespaces.h"

#include <QAbstractItemView>

#include <utility>

namespace claimboard::ui {

NamespacePicker::NamespacePicker(Context& context, api::GroupKind kind, QWidget* parent)
    : QComboBox(parent)
    , m_context(context)
    , m_kind(kind)
{
    setAccessibleName(tr("Namespace to list"));
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setFixedWidth(Theme::controlHeight() * 5);
    setMaxVisibleItems(20);
    connect(this, &QComboBox::activated, this,
            [this](int index) { pick(index > 0 ? Atom(itemText(index).toStdString()) : Atom()); });
}

void NamespacePicker::pick(Atom ns)
{
    if (views::pickedNamespace(m_context.settings()) != ns)
        views::pickNamespace(m_context.settings(), ns);
    if (std::exchange(m_picked, ns) != ns)
        emit pickedChanged(ns);
    fill();
}

void NamespacePicker::showPopup()
{
    fill();
    view()->setMinimumWidth(view()->sizeHintForColumn(0) + space::xl);
    QComboBox::showPopup();
}

void NamespacePicker::showEvent(QShowEvent* event)
{
    pick(views::pickedNamespace(m_context.settings()));
    QComboBox::showEvent(event);
}

void NamespacePicker::focusInEvent(QFocusEvent* event)
{
    if (event->reason() != Qt::PopupFocusReason)
        fill();
    QComboBox::focusInEvent(event);
}

void NamespacePicker::fill()
{
    QStringList names = views::knownNamespaces(m_context.clusters(), m_kind);
    const QString current = toQString(m_picked);
    if (!current.isEmpty() && !names.contains(current))
        names.prepend(current);
    names.prepend(tr("All namespaces"));
    clear();
    addItems(names);
    setCurrentIndex(current.isEmpty() ? 0 : static_cast<int>(names.lastIndexOf(current)));
}

} // namespace claimboard::ui
