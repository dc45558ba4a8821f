#pragma once

#include "ui/widgets/theme.h"

#include <QLabel>
#include <QStaticText>

#include <optional>

namespace claimboard::ui {

/// A label that shows plain text, whatever is in it. For a link, use a button with ButtonLook::Link.
class Label : public QLabel
{
    Q_OBJECT

public:
    explicit Label(const QString& text = {}, Type type = Type::Body, QWidget* parent = nullptr);

    void setText(const QString& text);

    // These return the label, so that it can be made inside a layout's list.
    Label* muted();
    /// No tone gives the usual colour of text.
    Label* toned(std::optional<Tone> tone);
    Label* wrapped();
    /// Gives way with an ellipsis, in place of widening its layout.
    Label* elided();
    Label* selectable();

    QSize minimumSizeHint() const override;
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void applyTone();
    /// The wrapped text, if it has a word that is too wide: QLabel would cut that off.
    std::optional<QStaticText> brokenWithinWords(int width) const;

    std::optional<Tone> m_tone;
    bool m_isElided = false;
};

/// A muted sentence that wraps.
Label* note(const QString& text = {});

} // namespace claimboard::ui
