#include "cel/devicelookups.h"

#include "base/text.h"

#include <algorithm>

namespace claimboard::cel {

namespace {

/// A part of the device that is known without seeing one.
struct DevicePath {
    enum class Level { Device, Section, Domain };

    Level level = Level::Device;
    Section section = Section::Attributes;
    std::string_view domain;
    bool isOptional = false;
};

/// The name in `x.name`, `has(x.name)` or `x["name"]`.
std::optional<std::string_view> constantKeyOf(const Node& node)
{
    if (node.form == Node::Form::Select || node.form == Node::Form::Has)
        return node.name;
    if (node.form == Node::Form::Index && node[1].isLiteral(Kind::String))
        return node[1].literal.text();
    return std::nullopt;
}

NodePointer makeNode(Node::Form form)
{
    auto node = std::make_unique<Node>();
    node->form = form;
    return node;
}

class LookupPlanner
{
public:
    LookupPlanner(int slotCount, const Environment& environment, Arena& arena)
        : m_aliases(slotCount)
        , m_environment(environment)
        , m_arena(arena)
    {
    }

    Reads planAll(Node& root)
    {
        visit(root);
        m_reads.failsOnListAttributes = !m_environment.hasListAttributes;
        return m_reads;
    }

private:
    using Form = Node::Form;
    using Level = DevicePath::Level;

    std::optional<DevicePath> pathOf(const Node& node) const
    {
        if (node.form == Form::Variable)
            return node.slot == deviceSlot ? DevicePath() : m_aliases[node.slot];
        const std::optional<std::string_view> key = node.form == Form::Has ? std::nullopt : constantKeyOf(node);
        const std::optional<DevicePath> parent = key ? pathOf(node[0]) : std::nullopt;
        if (!parent || parent->level == Level::Domain)
            return std::nullopt;
        if (parent->level == Level::Section)
            return DevicePath{Level::Domain, parent->section, m_arena.keep(std::string(*key)), node.isOptional};
        if (node.isOptional || (key != "attributes" && key != "capacity"))
            return std::nullopt;
        return DevicePath{Level::Section, key == "capacity" ? Section::Capacity : Section::Attributes};
    }

    void visit(Node& node)
    {
        if (const std::optional<DevicePath> path = pathOf(node))
            becomeWholePart(node, *path);
        else if (node.form == Form::Macro)
            visitMacro(node);
        else if (!becomeLookup(node))
            std::ranges::for_each(node.operands, [this](const NodePointer& operand) { visit(*operand); });
    }

    void visitMacro(Node& macro)
    {
        const std::optional<DevicePath> alias = macro.macro == Macro::Bind ? pathOf(macro[0]) : std::nullopt;
        if (alias)
            macro.operands[0] = makeNode(Form::Literal);
        else
            visit(macro[0]);
        std::fill_n(m_aliases.begin() + macro.slot, macro.variables.size(), alias);
        for (std::size_t i = 1; i < macro.operands.size(); ++i)
            visit(macro[i]);
    }

    bool becomeLookup(Node& node)
    {
        const bool isMembership = node.isCall("in") && node[0].isLiteral(Kind::String);
        const std::optional<std::string_view> key = isMembership ? node[0].literal.text() : constantKeyOf(node);
        const std::optional<DevicePath> parent = key ? pathOf(node[isMembership ? 1 : 0]) : std::nullopt;
        if (!parent)
            return false;

        if (parent->level == Level::Domain) {
            node.key = Atom(concat(parent->domain, "/", *key));
            node.name = std::string(*key);
            node.section = parent->section;
            node.isOptional |= parent->isOptional;
            node.form = isMembership || node.form == Form::Has ? Form::HasKey : Form::Lookup;
            std::vector<Atom>& keys = node.section == Section::Capacity ? m_reads.capacities : m_reads.attributes;
            if (std::ranges::find(keys, node.key) == keys.end())
                keys.push_back(node.key);
        } else if (parent->level == Level::Device && node.form == Form::Select && !node.isOptional) {
            node.form = key == "driver" ? Form::Driver : Form::AllowsSharing;
        } else {
            return false;
        }
        node.operands.clear();
        return true;
    }

    void becomeWholePart(Node& node, const DevicePath& path)
    {
        m_reads.everything = true;
        node.operands.clear();
        if (path.level == Level::Device) {
            becomeMapOfFields(node);
        } else if (path.level == Level::Section) {
            node.form = Form::Domains;
            node.section = path.section;
        } else {
            node.form = Form::Select;
            node.name = path.domain;
            node.isOptional = path.isOptional;
            node.operands.push_back(makeNode(Form::Domains));
            node[0].section = path.section;
        }
    }

    static void becomeMapOfFields(Node& node)
    {
        const auto addField = [&](std::string_view name, Form form, Section section = Section::Attributes) {
            node.operands.emplace_back(makeNode(Form::Literal))->literal = Datum::ofText(name);
            node.operands.emplace_back(makeNode(form))->section = section;
        };
        node.form = Form::Map;
        addField("driver", Form::Driver);
        addField("allowMultipleAllocations", Form::AllowsSharing);
        addField("attributes", Form::Domains);
        addField("capacity", Form::Domains, Section::Capacity);
    }

    std::vector<std::optional<DevicePath>> m_aliases; ///< By slot, for variables that cel.bind() set to a path.
    const Environment& m_environment;
    Arena& m_arena;
    Reads m_reads;
};

} // namespace

Reads planDeviceLookups(Node& root, int slotCount, const Environment& environment, Arena& arena)
{
    return LookupPlanner(slotCount, environment, arena).planAll(root);
}

} // namespace claimboard::cel
