#include "authoring/conversion.h"
#include "authoring/layout.h"
#include "cluster/sandbox/sandbox.h"
#include "manifest/documents/documents.h"
#include "manifest/yaml/yaml.h"
#include "support/testrunner.h"
#include "ui/forms/claimform.h"
#include "views/drafts/draftsession.h"

#include <QDirIterator>
#include <QLineEdit>
#include <QTest>

using namespace claimboard;

/// Form, YAML, form: nothing is lost, and nothing is added.
class FormRoundTripTest : public QObject
{
    Q_OBJECT

private:
    /// What the form gives back once each name in it has been changed, and changed back.
    Value throughForm(const Value& manifest)
    {
        ui::ClaimForm form(*m_session, manifest);
        for (QLineEdit* input : form.findChildren<QLineEdit*>()) {
            if (input->accessibleName().endsWith(QStringLiteral("name"), Qt::CaseInsensitive) &&
                !input->text().isEmpty()) {
                input->end(false);
                input->insert(QStringLiteral("-changed"));
                input->undo();
            }
        }
        return form.manifest();
    }

    void verifySurvives(const Value& manifest)
    {
        const Result<Value> reread = parseYaml(toYaml(throughForm(manifest)));
        QVERIFY(reread);
        const Value after = throughForm(*reread);
        QVERIFY2(after == manifest, (toYaml(manifest) + "became\n" + toYaml(after)).c_str());
    }

    void verifySurvivesInEachVersion(const Value& manifest)
    {
        verifySurvives(manifest);
        for (const char* version : {"v1", "v1beta2", "v1beta1", "v1alpha3"}) {
            if (const Result<Value> converted = api::convert(manifest, version); converted && *converted != manifest)
                QVERIFY2(throughForm(*converted) == *converted, toYaml(*converted).c_str());
        }
    }

    std::unique_ptr<cluster::Sandbox> m_cluster;
    std::unique_ptr<views::DraftSession> m_session;

private slots:
    void initTestCase()
    {
        m_cluster.reset(cluster::Sandbox::demo());
        m_cluster->start();
        QTRY_COMPARE_WITH_TIMEOUT(m_cluster->status().state, cluster::Status::State::Live, 60'000);
        m_session = std::make_unique<views::DraftSession>(*m_cluster, views::Draft());
        QTRY_VERIFY_WITH_TIMEOUT(m_session->hasCatalog(), 60'000);
    }

    void keepsWhatItDoesNotShow()
    {
        const auto documents = readDocuments(testing::sourcePath(QStringLiteral("tests/ui/forms/oddclaim.yaml")));
        QVERIFY(documents);
        verifySurvivesInEachVersion(documents->at(0).value);
    }

    void keepsEveryPublishedClaim()
    {
        const QString folder = testing::sharedDataPath(QStringLiteral("."));
        if (folder.isEmpty())
            QSKIP("The folder of other people's manifests is absent.");
        int count = 0;
        for (QDirIterator files(folder, {QStringLiteral("*.yaml"), QStringLiteral("*.yml"), QStringLiteral("*.json")},
                                QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const Result<std::vector<Document>> documents = readDocuments(files.next());
            if (!documents) {
                qInfo().noquote() << "Not a manifest:" << documents.error().toString();
                continue;
            }
            for (const Document& document : *documents) {
                if (!api::claimSpecField(document.value).empty() && views::FormDraft::canHold(document.value)) {
                    verifySurvivesInEachVersion(document.value);
                    ++count;
                }
            }
        }
        qInfo() << count << "claims and templates";
        QVERIFY(count > 0);
    }
};

CLAIMBOARD_TEST(FormRoundTripTest)
#include "formroundtriptest.moc"
