#pragma once

#include "api/meta/kinds.h"
#include "base/atom.h"

#include <QComboBox>

namespace claimboard::ui {

class Context;

/// Chooses the namespace to which all lists keep. The choice is in the settings, so each picker takes it up when shown.
class NamespacePicker : public QComboBox
{
    Q_OBJECT

public:
    /// `kind` is what its page lists.
    NamespacePicker(Context& context, api::GroupKind kind, QWidget* parent = nullptr);

    /// Empty for all.
    Atom picked() const { return m_picked; }
    void pick(Atom ns);

    void showPopup() override;

signals:
    void pickedChanged(claimboard::Atom ns);

protected:
    void showEvent(QShowEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    void fill();

    Context& m_context;
    api::GroupKind m_kind;
    Atom m_picked;
};

} // namespace claimboard::ui
