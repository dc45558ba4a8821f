#include "ui/editor/editorsteps.h"

#include "ui/editor/yamleditor.h"

#include <QApplication>
#include <QClipboard>

namespace claimboard::testing {

bool beginDraft(WindowFixture& window, QAnyStringView list, QAnyStringView way)
{
    return window.go(list) && window.click("Create") && window.click(way) && window.click("Continue");
}

bool beginDraftOf(WindowFixture& window, QAnyStringView list, const QString& text)
{
    return beginDraft(window, list) && window.type("YAML", text);
}

bool beginEditing(WindowFixture& window, QAnyStringView route)
{
    return window.go(route) && window.click("YAML") && yamlEditor(window);
}

ui::YamlEditor* yamlEditor(WindowFixture& window)
{
    return window.find<ui::YamlEditor>();
}

bool retype(WindowFixture& window, QAnyStringView before, QAnyStringView after)
{
    ui::YamlEditor* editor = yamlEditor(window);
    if (!editor)
        return false;
    editor->moveCursor(QTextCursor::Start);
    if (!editor->find(before.toString(), QTextDocument::FindCaseSensitively)) {
        qWarning().noquote() << "There is no" << before.toString() << "in:" << editor->text();
        return false;
    }
    QApplication::clipboard()->setText(after.toString());
    QTest::keyClick(editor, Qt::Key_V, Qt::ControlModifier);
    return true;
}

bool waitForMark(WindowFixture& window, QAnyStringView lineText, QAnyStringView words)
{
    const ui::YamlEditor* editor = yamlEditor(window);
    return editor && window.waitFor(QStringLiteral("a mark at ") + lineText.toString(), [&] {
        const int line = editor->document()->find(lineText.toString()).blockNumber() + 1;
        return !editor->marksOn(line).filter(words.toString()).isEmpty();
    });
}

QString claimText(const char* name, int count, const char* className)
{
    return QStringLiteral("apiVersion: resource.k8s.io/v1\n"
                          "kind: ResourceClaim\n"
                          "metadata:\n"
                          "  name: %1\n"
                          "  labels:\n"
                          "    team: red\n"
                          "spec:\n"
                          "  devices:\n"
                          "    requests:\n"
                          "    - name: gpu\n"
                          "      exactly:\n"
                          "        deviceClassName: %2\n"
                          "        count: %3\n")
        .arg(QLatin1String(name), QLatin1String(className), QString::number(count));
}

Value liveObject(cluster::Cluster& cluster, const api::ObjectRef& ref)
{
    QObject receiver;
    std::optional<Value> answer;
    cluster.fetch(ref, &receiver, [&](const Result<Value>& live) { answer = live ? *live : Value(); });
    return QTest::qWaitFor([&] { return answer.has_value(); }, 60'000) ? *answer : Value();
}

int firstCount(const Value& claim)
{
    const Value& request = claim["spec"]["devices"]["requests"].at(0);
    return static_cast<int>((request.contains("exactly") ? request["exactly"] : request)["count"].toInt());
}

} // namespace claimboard::testing
