#pragma once

#include "ui/widgets/card.h"
#include "views/devices/devicemetadata.h"

#include <map>

class QComboBox;
class QPlainTextEdit;

namespace claimboard::views {
class Subject;
}

namespace claimboard::ui {

class Context;

/// The metadata files that the containers of an allocated claim can expect, one at a time.
class MetadataCard : public Card
{
    Q_OBJECT

public:
    MetadataCard(Context& context, views::Subject& subject, QWidget* parent);

private:
    void fetchSlices();
    void derive();
    void showFile();

    views::Subject& m_subject;
    /// The manifests of the claim's slices, unset until they have been fetched.
    std::map<api::ObjectPtr, std::optional<Value>> m_slices;
    std::vector<views::MetadataFile> m_files;
    QComboBox* m_choice;
    Label* m_path;
    QPlainTextEdit* m_json;
    Label* m_note;
};

} // namespace claimboard::ui
