#pragma once

#include "ui/forms/manifestform.h"
#include "views/drafts/devicecatalog.h"

// Parts that several forms have. Each edits the form's draft at a path.

class QLayout;

namespace claimboard::ui {

/// An input of a row without captions.
struct RowInput {
    QString name;
    FieldPath path;
    QWidget* widget = nullptr;
    ProblemMarks::Check check;
};

/// Inputs of equal width and a remover, over a line for the problems of each, and of `whole`.
QWidget* inputRow(ManifestForm& form, const FieldPath& whole, const std::vector<RowInput>& inputs, QWidget* remover);
/// Adds a heading and the parts under it, unless there are none.
void addSection(QVBoxLayout& layout, const QString& heading, const QWidgetList& parts);
/// The same within a card, under a caption.
void addCaptioned(QVBoxLayout& layout, const QString& caption, const QWidgetList& parts);

/// Makes a widget for each item of a list.
QWidgetList forEachItem(ManifestForm& form, const FieldPath& list,
                        const std::function<QWidget*(const FieldPath&)>& make);

struct EntryNames {
    QString key;
    QString value;
    QString remove;
};
/// A row for each entry of a map of texts. Keys are typed, or picked from `keys` where that is given.
QWidgetList entryRows(ManifestForm& form, const FieldPath& map, const EntryNames& names,
                      const std::function<Choices()>& keys = {});
/// Adds an entry with an empty key.
ManifestForm::Change entryAdder(ManifestForm& form, const FieldPath& map);
/// The labels and annotations of `metadata`, each under its heading.
void addMetadata(ManifestForm& form, QVBoxLayout& layout, const FieldPath& metadata, const QString& labelsHeading,
                 const QString& annotationsHeading);

/// One opaque driver config. `requests` stands beside the driver, and may be null.
QWidget* configCard(ManifestForm& form, const FieldPath& config, QWidget* requests);
/// Adds a config for the first driver of `devices`.
FieldPath addConfig(ManifestForm& form, const FieldPath& list, const views::ClassCatalog& devices);

/// Puts a control level with the inputs of the Fields beside it.
QLayout* belowCaption(QWidget* control);

} // namespace claimboard::ui
