#include "cel/completion.h"
#include "cel/sampledevice.h"
#include "support/testrunner.h"

#include <QTest>

using namespace claimboard;
using namespace claimboard::cel;

namespace {

Vocabulary sampleVocabulary()
{
    using Type = TypedValue::Type;
    return {{"gpu.io", "nic.io"},
            {{"gpu.io/model", {{Type::String, "A100"}, {Type::String, "H100 \"NVL\""}}},
             {"gpu.io/index", {{Type::Int, "0"}, {Type::Int, "17"}}},
             {"gpu.io/in", {{Type::Bool, "true"}}},
             {"gpu.io/firmware", {{Type::Version, "1.2.3"}}},
             {"nic.io/modes", {{Type::String, "rdma"}}, true}},
            {{"gpu.io/memory", {{Type::Quantity, "80Gi"}}}}};
}

/// What each completion makes of `text`, in which ^ marks the cursor.
QStringList completedTexts(const QString& text, const Environment& environment = {})
{
    std::string expression = text.toStdString();
    const std::size_t cursor = expression.find('^');
    expression.erase(cursor, 1);
    const Completions completions = complete(expression, cursor, sampleVocabulary(), environment);
    QStringList texts;
    for (const Completion& item : completions.items)
        texts +=
            toQString(concat(expression.substr(0, completions.begin), item.text, expression.substr(completions.end)));
    return texts;
}

} // namespace

class CompletionTest : public QObject
{
    Q_OBJECT

private slots:
    void offers_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QStringList>("expected");
        // A and C stand for the attributes and the capacity of the GPU's domain, and ' for a double quote.
        const auto expand = [](const char* text) {
            return toQString(text)
                .replace(u'\'', u'"')
                .replace(QStringLiteral("@A"), QStringLiteral("device.attributes[\"gpu.io\"]"))
                .replace(QStringLiteral("@C"), QStringLiteral("device.capacity[\"gpu.io\"]"));
        };
        const auto add = [&](const char* name, const char* text, const char* expected) {
            QTest::newRow(name) << expand(text) << expand(expected).split(u'|', Qt::SkipEmptyParts);
        };
        add("variable", "true && dev^", "true && device");
        add("fields", "device.^", "device.attributes|device.capacity|device.driver|device.allowMultipleAllocations");
        add("middle of a word", "device.dr^x == 1", "device.driver == 1");
        add("domains after a dot", "device.attributes.^", "@A|device.attributes['nic.io']");
        add("domain in an open string", "device.attributes['g^", "@A");
        add("domain in a closed string", "device.capacity['^'].memory", "@C.memory");
        add("names", "@A.^", "@A.model|@A.index|@A['in']|@A.firmware");
        add("names in brackets", "@A['I^", "@A['index']|@A['in']|@A['firmware']");
        add("optional name", "@A.?mod^", "@A.?model");
        add("bound domain", "cel.bind(g, @A, g.mod^", "cel.bind(g, @A, g.model");
        add("drivers", "device.driver == ^", "device.driver == 'gpu.io'|device.driver == 'nic.io'");
        add("escaped value", "@A.model != 'h^", "@A.model != 'H100 \\'NVL\\''");
        add("number", "@A.index >= 1^", "@A.index >= 17");
        add("later item of a list", "@A.model in ['x', 'A^']", "@A.model in ['x', 'A100']");
        add("quantity", "@C.memory.compareTo(^", "@C.memory.compareTo(quantity('80Gi')");
        add("within semver()", "@A.firmware.isLessThan(semver('^", "@A.firmware.isLessThan(semver('1.2.3'");
        add("methods of a quantity", "@C.memory.is^",
            "@C.memory.isGreaterThan(|@C.memory.isInteger()|@C.memory.isLessThan(");
        add("methods of a version", "@A.firmware.maj^", "@A.firmware.major()");
        add("methods of an optional", "@A.?model.orV^", "@A.?model.orValue(");
        add("namespace", "sets.^", "sets.contains(|sets.equivalent(|sets.intersects(");
        add("after wide characters", "'日本' == device.dri^", "'日本' == device.driver");
        add("unknown domain", "device.attributes['x'].^", "");
        add("after an operand", "device.driver ^", "");
        add("in a comment",
            "true /"
            "/ device.^",
            "");
        add("in another string", "'device.^", "");
    }

    void offers()
    {
        QFETCH(QString, text);
        QTEST(completedTexts(text), "expected");
    }

    void followsTheRelease()
    {
        const QString text = QStringLiteral("device.attributes[\"nic.io\"].modes.incl^");
        QCOMPARE(completedTexts(text).size(), 1);
        QCOMPARE(completedTexts(text, testing::dialectOf(34)), QStringList());
        QCOMPARE(completedTexts(QStringLiteral("device.allow^"), testing::dialectOf(33)), QStringList());
    }

    void spanHoldsTheCursorAnywhere()
    {
        const std::string text =
            "cel.bind(g, device.attributes[?'gpu.io'], g.?model.orValue('ü') in ['A', r'''b'''] ) .[?( 1.5";
        for (std::size_t begin = 0; begin < text.size(); ++begin) {
            for (std::size_t cursor = 0; begin + cursor <= text.size(); ++cursor) {
                const Completions completions = complete(text.substr(begin), cursor, sampleVocabulary());
                QVERIFY(completions.begin <= cursor && cursor <= completions.end &&
                        begin + completions.end <= text.size());
            }
        }
    }
};

CLAIMBOARD_TEST(CompletionTest)
#include "completiontest.moc"
