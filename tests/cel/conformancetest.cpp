#include "cel/sampledevice.h"
#include "cel/textproto.h"
#include "cel/values/characters.h"
#include "support/testrunner.h"

#include <QFile>
#include <QTest>

using namespace claimboard;
using namespace claimboard::testing;

namespace {

/// A value of the conformance files as CEL source, or nothing for a protobuf message.
std::string sourceOfValue(const ProtoField& value)
{
    const ProtoField& content = value.fields.at(0);
    std::vector<std::string> parts;
    if (content.name == "list_value") {
        for (const ProtoField& item : content.fields)
            parts.push_back(concat("dyn(", sourceOfValue(item), ")"));
        return concat("[", join(parts, ", "), "]");
    }
    if (content.name == "map_value") {
        for (const ProtoField& entry : content.fields)
            parts.push_back(concat("dyn(", sourceOfValue(entry["key"]), "): dyn(", sourceOfValue(entry["value"]), ")"));
        return concat("{", join(parts, ", "), "}");
    }
    if (content.name == "bytes_value") {
        const QByteArray hex = QByteArray::fromStdString(content.scalar).toHex('x').replace("x", "\\x");
        return concat("b'", hex.isEmpty() ? "" : "\\x", hex.toStdString(), "'");
    }
    if (content.name == "string_value")
        return cel::inQuotes(content.scalar);
    if (content.name == "double_value")
        return concat("double('", content.scalar, "')");
    if (content.name == "null_value")
        return "null";
    return content.name == "uint64_value" ? content.scalar + 'u' : content.scalar;
}

bool mentionsProtobuf(const ProtoField& field)
{
    const auto mentions = [&](std::string_view text) { return field.scalar.find(text) != std::string::npos; };
    return field.name == "object_value" || mentions("TestAllTypes") ||
           (field.name == "expr" && mentions("google.protobuf") && mentions("{")) ||
           (field.name == "container" && (mentions("proto2") || mentions("proto3") || mentions("protobuf"))) ||
           std::ranges::any_of(field.fields, mentionsProtobuf);
}

struct Question {
    std::string selector;
    QString expected;
};

/// A case as a selector, which can also be put to a real cluster. Its variables become bindings, and `in`
/// stands for `==`, which the API server finds too costly between values of unknown size.
Question questionFor(const ProtoField& test)
{
    std::string source = concat("dyn(", test["expr"].scalar, "\n)");
    for (const ProtoField& binding : test.fields) {
        if (binding.name == "bindings")
            source = concat("cel.bind(", binding["key"].scalar, ", ", sourceOfValue(binding["value"]["value"]), ", ",
                            source, ")");
    }
    if (test["eval_error"].exists())
        return {concat("type(", source, ") in [int]"), QStringLiteral("error")};
    const std::string expected = test["value"].exists() ? sourceOfValue(test["value"]) : "true";
    if (expected == "true" || expected == "false")
        return {source + " ? true : false", toQString(expected == "true" ? "match" : "miss")};
    return {
        concat("cel.bind(result, ", source, ", type(result) in [type(", expected, ")] && result in [", expected, "])"),
        QStringLiteral("match")};
}

} // namespace

/// The conformance cases of the CEL specification, where they are present. The counts are those of a real Kubernetes
/// 1.34, which refuses some of the cases and departs from the specification in a few.
class ConformanceTest : public QObject
{
    Q_OBJECT

private slots:
    void passesWhatKubernetesPasses_data()
    {
        QTest::addColumn<int>("passed");
        QTest::addColumn<int>("refused");
        QTest::addColumn<int>("departures");
        QTest::newRow("basic") << 36 << 7 << 0;
        QTest::newRow("bindings_ext") << 6 << 2 << 0;
        QTest::newRow("comparisons") << 304 << 30 << 0;
        QTest::newRow("conversions") << 90 << 19 << 0;
        QTest::newRow("fields") << 29 << 30 << 1;
        QTest::newRow("integer_math") << 61 << 3 << 0;
        QTest::newRow("lists") << 39 << 0 << 0;
        QTest::newRow("logic") << 21 << 9 << 0;
        QTest::newRow("macros") << 38 << 6 << 0;
        QTest::newRow("optionals") << 49 << 8 << 2;
        QTest::newRow("parse") << 176 << 17 << 0;
        QTest::newRow("string") << 51 << 0 << 0;
        QTest::newRow("string_ext") << 143 << 53 << 17;
    }

    void passesWhatKubernetesPasses()
    {
        QFile file(sharedDataPath(toQString(concat("cel-spec/", QTest::currentDataTag(), ".textproto"))));
        if (file.fileName().isEmpty())
            QSKIP("The conformance files are absent.");
        QVERIFY(file.open(QIODevice::ReadOnly));

        int passed = 0;
        int refused = 0;
        QStringList departed;
        for (const ProtoField& section : ProtoField::parse(file.readAll().toStdString()).fields) {
            for (const ProtoField& test : section.fields) {
                if (test.name != "test" || mentionsProtobuf(test))
                    continue;
                const Question question = questionFor(test);
                const QString answer = SampleDevice().judge(question.selector, dialectOf(34));
                if (answer.startsWith(question.expected))
                    ++passed;
                else if (answer.startsWith(u"refused"))
                    ++refused;
                else
                    departed += toQString(test["name"].scalar);
            }
        }
        QFETCH(int, departures);
        QVERIFY2(departed.size() == departures, qPrintable(departed.join(u", ")));
        QTEST(refused, "refused");
        QTEST(passed, "passed");
    }
};

CLAIMBOARD_TEST(ConformanceTest)
#include "conformancetest.moc"
