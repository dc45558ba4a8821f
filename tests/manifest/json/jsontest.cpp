#include "manifest/json/json.h"

#include "manifest/literals.h"
#include "support/testrunner.h"

#include <QTest>

using namespace claimboard;
using namespace claimboard::testing;

class JsonTest : public QObject
{
    Q_OBJECT

private slots:
    void keepsOrderAndTypes()
    {
        const std::string text = "{\"z\":[1,-2.5,true,null,\"\\\"\\n\\u001b\"],\"a\":{},\"i\":9223372036854775807}";
        QCOMPARE(toJson(*parseJson(text)), text);
    }

    void takesTheLastOfARepeatedKey() { QCOMPARE(*parseJson(R"({"a": {"b": 1}, "a": {}})"), flow("a: {}")); }

    void indentsAsKubectlDoes()
    {
        QCOMPARE(toJson(flow("{a: [1], b: []}"), JsonLayout::Indented),
                 "{\n    \"a\": [\n        1\n    ],\n    \"b\": []\n}");
    }

    void alwaysWritesValidJson() { QCOMPARE(toJson(Value::array({"a\xFFz", qInf()})), "[\"a\\ufffdz\",null]"); }

    void namesThePlaceOfAFault()
    {
        const auto fault = [](std::string_view text) { return parseJson(text).error().toString(); };
        QCOMPARE(fault("{\"a\": [1,\n  tru]}"), u"2:3: a[1]: Expected a JSON value.");
        QCOMPARE(fault("{\"a\": 1,}"), u"1:9: Expected a key in double quotes.");
        QCOMPARE(fault("[1 2]"), u"1:4: Expected a comma or \"]\".");
        QCOMPARE(fault("{\"a\": [1"), u"1:9: a: The JSON ends too early.");
        QCOMPARE(fault("{\"a\" 1}"), u"1:6: Expected a colon.");
        QCOMPARE(fault("{} {}"), u"1:4: Expected exactly one JSON value.");
        QCOMPARE(fault(""), u"1:1: Expected exactly one JSON value.");
        QVERIFY(fault("[\"a\\").startsWith(u"1:2: [0]: This string"));
        QVERIFY(fault(std::string(100000, '[')).contains(u"200 levels"));
    }

    void acceptsDepthUpToTheLimit()
    {
        QVERIFY(parseJson(std::string(200, '[') + std::string(200, ']')));
        QVERIFY(!parseJson(std::string(201, '[') + std::string(201, ']')));
    }
};

CLAIMBOARD_TEST(JsonTest)
#include "jsontest.moc"
