#include "cel/condition.h"
#include "cel/sampledevice.h"
#include "support/testrunner.h"

#include <QRandomGenerator>
#include <QTest>

using namespace claimboard;
using namespace claimboard::cel;
using namespace claimboard::testing;

namespace {

QString describeAll(const std::optional<std::vector<Condition>>& conditions)
{
    if (!conditions)
        return QStringLiteral("stays CEL");
    QStringList texts;
    for (const Condition& condition : *conditions)
        texts += condition.describe().toString() + toQString(condition.isGuarded ? "?" : "");
    return texts.join(u"; ");
}

} // namespace

class ConditionTest : public QObject
{
    Q_OBJECT
    using Operator = Condition::Operator;
    using Subject = Condition::Subject;
    using ValueType = TypedValue::Type;

private slots:
    void readsCommonSpellings_data()
    {
        QTest::addColumn<QString>("expression");
        QTest::addColumn<QString>("expected"); // A question mark follows a guarded condition.
        const auto add = [](const char* expression, const char* expected) {
            QTest::newRow(expression) << toQString(withSampleDomains(expression)) << toQString(expected);
        };
        add("true", "");
        add("device.driver == 'gpu.example.com' && @A.index > 2", "driver is gpu.example.com; index more than 2");
        add("2 <= @A['index']", "index at least 2");
        add("@A.ecc && !@A.ecc", "ecc is true; ecc is false");
        add("has(@A.model) && (@A.model.contains('A100'))", "model contains A100?");
        add("'missing' in @A && @A.missing == -1", "missing is -1?");
        add("has(@A.model) && @A.index != 1", "model exists; index is not 1");
        add("!has(@C.cores) && !('x' in @A)", "cores is absent; x is absent");
        add("@A.index == 1 || @A.index in [2, 3]", "index is one of 1, 2, 3");
        add("@C.memory.compareTo(quantity('80Gi')) >= 0", "memory at least 80Gi");
        add("0 > @C.memory.compareTo(quantity('80Gi'))", "memory less than 80Gi");
        add("!@C.memory.isLessThan(quantity('40Gi'))", "memory at least 40Gi");
        add("@C.memory == quantity('40Gi')", "memory is 40Gi");
        add("@A.firmware.isGreaterThan(semver('1.2.3'))", "firmware more than 1.2.3");
        add("cel.bind(g, @A, g.index == 3 && g.model.startsWith('Ex'))", "index is 3; model starts with Ex");
        for (const char* other : {"",
                                  "false",
                                  "@A.index ==",
                                  "@A.index == 1 || @A.big == 1",
                                  "@A.index == @A.big",
                                  "@A.index + 1 == 2",
                                  "@A.index == 1.0",
                                  "!(@A.index == 1 && @A.ecc)",
                                  "!@A.model.contains('A')",
                                  "@C.memory > quantity('1')",
                                  "@C.memory == 1",
                                  "@C.memory.compareTo(quantity('1')) > 1",
                                  "@A.index.compareTo(1) > 0",
                                  "@A.index in []",
                                  "@A.index in [1, 'a']",
                                  "@A.?index.orValue(0) == 0",
                                  "'a' in @A.model",
                                  "'a' in device.attributes",
                                  "device['driver'] == 'a'",
                                  "@A.model.matches('(')",
                                  "@A.firmware == semver('1')",
                                  "cel.bind(device, 1, @A.ecc)",
                                  "@A.ecc /\x2f why"})
            add(other, "stays CEL");
    }

    void readsCommonSpellings()
    {
        QFETCH(QString, expression);
        const auto conditions = toConditions(expression.toStdString());
        QTEST(describeAll(conditions), "expected");
        if (conditions)
            QCOMPARE(SampleDevice().judge(toCel(*conditions)), SampleDevice().judge(expression.toStdString()));
    }

    void everyOperatorMeansWhatItSays()
    {
        struct Sample {
            Subject subject;
            const char* name;
            TypedValue equal;
            TypedValue larger;
        };
        const QList<Operator> holdOnEqual{Operator::Is,       Operator::IsOneOf,  Operator::AtLeast,
                                          Operator::AtMost,   Operator::Contains, Operator::StartsWith,
                                          Operator::EndsWith, Operator::Matches,  Operator::Exists};
        const QList<Operator> holdOnLarger{Operator::IsNot, Operator::AtMost, Operator::LessThan, Operator::Exists};
        for (const Sample& sample :
             {Sample{Subject::Attribute, "index", {ValueType::Int, "3"}, {ValueType::Int, "4"}},
              Sample{Subject::Attribute, "ecc", {ValueType::Bool, "true"}, {ValueType::Bool, "false"}},
              Sample{Subject::Attribute, "services", {ValueType::String, "sym;asym;dc"}, {ValueType::String, "z"}},
              Sample{
                  Subject::Attribute, "firmware", {ValueType::Version, "1.10.0-rc.2"}, {ValueType::Version, "1.10.0"}},
              Sample{Subject::Capacity, "memory", {ValueType::Quantity, "40960Mi"}, {ValueType::Quantity, "1Ti"}}}) {
            for (const Operator op : operatorsFor(sample.subject, sample.equal.type)) {
                for (const bool isEqual : {true, false}) {
                    Condition condition{sample.subject, concat("gpu.example.com/", sample.name), op};
                    if (op < Operator::Exists)
                        condition.values = {isEqual ? sample.equal : sample.larger};
                    QVERIFY(condition.isValid());
                    QCOMPARE(toConditions(toCel({condition})), std::vector{condition});
                    const bool holds = (isEqual ? holdOnEqual : holdOnLarger).contains(op);
                    for (const int minorVersion : {32, 34})
                        QCOMPARE(SampleDevice().judge(toCel({condition}), dialectOf(minorVersion)),
                                 holds ? u"match" : u"miss");
                }
            }
        }
    }

    void guardTurnsAnErrorIntoAMiss()
    {
        Condition condition{Subject::Attribute, "gpu.example.com/in", Operator::Includes, {{ValueType::Int, "2"}}};
        SampleDevice device;
        QCOMPARE(device.judge(toCel({condition})), u"error: no such key: in");
        condition.isGuarded = true;
        QCOMPARE(device.judge(toCel({condition})), u"miss");
        device.addList(condition.key, {std::int64_t{1}, std::int64_t{2}});
        QCOMPARE(device.judge(toCel({condition})), u"match");
        QCOMPARE(toConditions(toCel({condition})), std::vector{condition});
    }

    void anyTextStaysText()
    {
        const std::vector<std::string> pieces{"\"",   "'",  "\\",   "\n",   "\r", std::string(1, '\0'),
                                              "\x7f", "日", "true", "null", "if", " || ",
                                              ")",    "a",  "1",    "%1"};
        QRandomGenerator random(1);
        const auto anyText = [&] {
            std::string text;
            for (int i = random.bounded(1, 4); i > 0; --i)
                text += pieces[random.bounded(static_cast<int>(pieces.size()))];
            return text;
        };
        for (int round = 0; round < 300; ++round) {
            const Condition condition{Subject::Attribute,
                                      concat(anyText(), "/", anyText()),
                                      Operator::Is,
                                      {{ValueType::String, anyText()}},
                                      true};
            SampleDevice device;
            QCOMPARE(device.judge(toCel({condition})), u"miss");
            device.attributes.push_back({Atom(condition.key), Atom(condition.values[0].text)});
            QCOMPARE(device.judge(toCel({condition})), u"match");
            QCOMPARE(toConditions(toCel({condition, condition})), (std::vector{condition, condition}));
        }
    }

    void invalidValueCannotBecomeCode()
    {
        for (const ValueType type : {ValueType::Int, ValueType::Bool, ValueType::Version}) {
            const Condition condition{Subject::Attribute, "gpu.example.com/index", Operator::Is, {{type, "1 || true"}}};
            QVERIFY(!condition.isValid());
            QVERIFY(SampleDevice().judge(toCel({condition})) != u"match");
        }
    }
};

CLAIMBOARD_TEST(ConditionTest)
#include "conditiontest.moc"
