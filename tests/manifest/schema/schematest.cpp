#include "manifest/schema/schema.h"

#include "base/files.h"
#include "manifest/literals.h"
#include "support/testrunner.h"

#include <QTest>

using namespace claimboard;
using namespace claimboard::testing;

class SchemaTest : public QObject
{
    Q_OBJECT

    static std::shared_ptr<const Value> document()
    {
        return std::make_shared<Value>(flow(*readFile(sourcePath(QStringLiteral("tests/manifest/data/openapi.yaml")))));
    }

    static Schema rack() { return Schema::ofKind(document(), "example.com/v1", "Rack").value(); }

    static QString problems(const Schema& schema, std::string_view yaml)
    {
        QStringList lines;
        for (const Problem& problem : schema.check(flow(yaml)))
            lines.append(problem.toString());
        return lines.join(u'\n');
    }

private slots:
    void findsOnlyTheKindAskedFor()
    {
        QCOMPARE(rack().fieldAt({})->description, "A rack of devices.");
        QVERIFY(!Schema::ofKind(document(), "example.com/v2", "Rack"));
    }

    void describesFields()
    {
        const Schema schema = rack();
        const auto field = [&](const char* path) { return schema.fieldAt(FieldPath::parse(path)).value(); };
        QCOMPARE(field("spec").description, "What the rack holds.");
        QCOMPARE(field("spec.slots").typeName, "[]Slot");
        QCOMPARE(field("spec.capacity").typeName, "map[string]Quantity");
        QCOMPARE(field("spec.capacity[a.b/c]").type, SchemaField::Type::Quantity);
        QCOMPARE(field("spec.loop").type, SchemaField::Type::Any);
        QVERIFY(!schema.fieldAt(FieldPath::parse("spec.absent.deeper")));

        const auto fields = schema.fieldsAt(FieldPath::parse("spec.slots"));
        QCOMPARE(fields.size(), 5U);
        QVERIFY(fields[0].isRequired && fields[0].defaultValue.isNull() && !fields[2].isRequired);
        QCOMPARE(fields[1].defaultValue, Value("All"));
        QCOMPARE(Value(fields[1].allowedValues), flow("[All, ExactCount]"));
    }

    void acceptsWhatAServerAccepts()
    {
        QCOMPARE(problems(rack(),
                          "{kind: Rack, spec: {slots: [{name: a, port: 80, count: null}, {name: b, port: web}], "
                          "capacity: {m: 80Gi, c: 1.5}, parameters: {any: [thing]}}}"),
                 u"");
    }

    void reports_data()
    {
        QTest::addColumn<QByteArray>("spec");
        QTest::addColumn<QString>("problem");
        const auto row = [](const char* spec, const char* problem) {
            QTest::newRow(spec) << QByteArray(spec) << QString::fromUtf8(problem);
        };
        row("null", "spec: This field is required.");
        row("{slot: []}", "spec.slot: Unknown field. Did you mean \"slots\"?");
        row("{slots: {}}", "spec.slots: Must be a list.");
        row("{slots: [{}]}", "spec.slots[0].name: This field is required.");
        row("{slots: [{name: no}]}", "spec.slots[0].name: Must be text, but reads as false.");
        row("{slots: [{name: A}]}", "spec.slots[0].name: Must match");
        row("{slots: [{name: abcde}]}", "spec.slots[0].name: Must have at most 4");
        row("{slots: [{name: a, mode: all}]}", "spec.slots[0].mode: Must be one of: All, ExactCount. Did you mean");
        row("{slots: [{name: a, count: '1'}]}", "spec.slots[0].count: Must be a whole number");
        row("{slots: [{name: a, count: 0}]}", "spec.slots[0].count: Must be at least 1.");
        row("{slots: [{name: a, count: 2147483648}]}", "spec.slots[0].count: Must fit in 32 bits.");
        row("{slots: [{name: a, port: 1.5}]}", "spec.slots[0].port: Must be a whole number or text.");
        row("{slots: [{name: a, shared: 'true'}]}", "spec.slots[0].shared: Must be true or false");
        row("{slots: [{name: a}, {name: b}, {name: c}]}", "spec.slots: Must have at most 2");
        row("{slots: [], capacity: {a.b/m: 80GB}}", "spec.capacity[a.b/m]: Must be a quantity");
    }

    void reports()
    {
        QFETCH(QByteArray, spec);
        QFETCH(QString, problem);
        const QString found = problems(rack(), "spec: " + spec.toStdString());
        QVERIFY2(found.startsWith(problem) && !found.contains(u'\n'), qPrintable(found));
    }

    void readsACustomResourceDefinition()
    {
        const auto definition = std::make_shared<Value>(
            flow("spec: {group: g, names: {kind: K}, versions: [{name: v1, schema: {openAPIV3Schema: {properties: {"
                 "open: {x-kubernetes-preserve-unknown-fields: true, properties: {a: {type: string}}}}}}}]}"));
        const Schema schema = Schema::ofKind(definition, "g/v1", "K").value();
        QCOMPARE(problems(schema, "{metadata: {name: a}, open: {a: [], b: 1}, shut: 1}"),
                 u"open.a: Must be text.\nshut: Unknown field.");
    }
};

CLAIMBOARD_TEST(SchemaTest)
#include "schematest.moc"
