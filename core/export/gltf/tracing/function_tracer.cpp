#include "core/export/gltf/tracing/function_tracer.h"

#include "core/export/gltf/tracing/builtin_functions.h"

#include <QScopedValueRollback>

namespace toon {
namespace {

/// 0 for a word that is no type.
int widthOfType(Word word) {
    return isAmong(word, {"vec2", "vec3", "vec4"}) ? word.back() - '0' : int(isAmong(word, {"float", "int", "bool"}));
}

} // namespace

/// One call of one function. It parses as it goes, since a function is only run a few times.
class FunctionTracer::Call : CodeReader {
public:
    struct Context {
        const FunctionTracer& tracer;
        const Outside& outside;
        int tokensLeft = 2'000'000;
        int depth = 0;
    };

    Call(Context& context, int function)
        : CodeReader(context.tracer.m_code[function], context.tokensLeft), m_context(context) {}

    /// Leaves the values of the parameters in `arguments`.
    Typed run(std::vector<Formula>& arguments) {
        if (take("TOON_CONST")) {
            declare();
            return m_variables.front().held;
        }
        const Word type = next();
        next();
        expect("(");
        take("void");
        for (const Formula& argument : arguments) {
            take("const");
            isWrittenBack.push_back(!take("in") && (take("out") || take("inout")));
            const Word parameterType = next();
            addVariable(parameterType, next(), argument);
            take(",");
        }
        expect(")");
        statement();
        for (size_t i = 0; i < arguments.size(); ++i)
            arguments[i] = m_variables[i].held.value;
        return {m_result, type == "int"};
    }

    std::vector<bool> isWrittenBack;

private:
    struct Variable {
        Word name;
        Typed held;
    };
    /// What can be assigned to: some components of a variable.
    struct Target {
        size_t variable;
        std::vector<int> components;
    };

    QScopedValueRollback<int> deeper() {
        constexpr int deepest = 400;
        if (m_context.depth > deepest)
            fail("the code is nested too deeply to be baked");
        return QScopedValueRollback(m_context.depth, m_context.depth + 1);
    }

    /// Whether the statement at hand takes effect.
    Formula isLive() const { return m_branch * m_notReturned * m_notBroken * m_notContinued; }

    void statement() {
        const auto depth = deeper();
        const size_t outerVariables = m_variables.size();
        if (take("{")) {
            while (!take("}"))
                statement();
            m_variables.resize(outerVariables);
        } else if (take("if")) {
            branch();
        } else if (peek() == "for" || peek() == "while") {
            loop(next() == "for");
            m_variables.resize(outerVariables);
        } else if (take("const") || (widthOfType(peek()) > 0 && peek(1) != "(")) {
            declare();
        } else {
            simpleStatement();
            expect(";");
        }
    }

    void simpleStatement() {
        if (take("return")) {
            if (peek() != ";")
                m_result = select(isLive(), expression().value, m_result);
            m_notReturned = m_notReturned - isLive();
        } else if (take("break")) {
            m_notBroken = m_notBroken - isLive();
        } else if (take("continue")) {
            m_notContinued = m_notContinued - isLive();
        } else if (peek() != ";") {
            sequence();
        }
    }

    void declare() {
        const Word type = next();
        do {
            const Word name = next();
            addVariable(type, name, take("=") ? expression().value : Formula());
        } while (take(","));
        expect(";");
    }

    void addVariable(Word type, Word name, const Formula& value) {
        if (widthOfType(type) == 0)
            failAt(type);
        m_variables.push_back({name, {value.resized(widthOfType(type)), type == "int"}});
    }

    /// Runs `code` so that it takes effect only where `condition` holds.
    template <typename Run>
    auto where(const Formula& condition, const Run& code) {
        const QScopedValueRollback narrowed(m_branch, m_branch * condition);
        return code();
    }

    void branch() {
        const Formula condition = primary().value;
        where(condition, [&] { statement(); });
        if (take("else"))
            where(1.0f - condition, [&] { statement(); });
    }

    void loop(bool isFor) {
        // Where the number of rounds differs from place to place, this many are taken to be enough.
        constexpr int mostUncertainRounds = 64;
        expect("(");
        const size_t outerVariables = m_variables.size();
        if (isFor)
            statement();
        const Formula notReturnedBefore = m_notReturned;
        const QScopedValueRollback branch(m_branch, isLive());
        const QScopedValueRollback notBroken(m_notBroken, Formula(1.0f));
        const QScopedValueRollback notContinued(m_notContinued, Formula(1.0f));
        const size_t start = place();
        for (int uncertainRounds = 0; uncertainRounds < mostUncertainRounds;) {
            moveTo(start);
            const Formula condition = peek() == ";" ? Formula(1.0f) : expression().value;
            m_notBroken = m_notBroken * condition;
            uncertainRounds += int(!m_notBroken.cell(0).isConstant() || m_notReturned != notReturnedBefore);
            const bool hasStep = take(";") && peek() != ")";
            const size_t step = place();
            if (hasStep)
                where(0.0f, [&] { sequence(); });
            expect(")");
            statement();
            m_notContinued = 1.0f;
            if (isLive().is(0.0f))
                return;
            const size_t end = place();
            moveTo(step);
            if (hasStep)
                countOn(outerVariables);
            moveTo(end);
        }
    }

    /// Runs a for loop's step. A place that is not in the loop never reads the loop's own variables again, so they
    /// move on everywhere. A counter thus stays a constant, and ends the loop, even inside a branch.
    void countOn(size_t outerVariables) {
        const Formula live = isLive();
        const std::vector<Variable> before = m_variables;
        const QScopedValueRollback branch(m_branch, Formula(1.0f));
        const QScopedValueRollback notReturned(m_notReturned, Formula(1.0f));
        const QScopedValueRollback notBroken(m_notBroken, Formula(1.0f));
        sequence();
        for (size_t i = 0; i < outerVariables; ++i)
            m_variables[i].held.value = select(live, m_variables[i].held.value, before[i].held.value);
    }

    void sequence() {
        do
            expression();
        while (take(","));
    }

    Typed expression() {
        const size_t start = place();
        const Word sign = peek(peek(1) == "." ? 3 : 1);
        if (const auto target = isAmong(sign, {"=", "+=", "-=", "*=", "/=", "%="}) ? targetAt(start) : std::nullopt) {
            const Typed before = postfix();
            next();
            const Typed given = expression();
            return assign(*target, sign == "=" ? given : combined(sign, before, given));
        }
        const Typed condition = binary(1);
        if (!take("?"))
            return condition;
        const Typed ifTrue = where(condition.value, [&] { return expression(); });
        expect(":");
        const Typed ifFalse = where(1.0f - condition.value, [&] { return expression(); });
        return {select(condition.value, ifTrue.value, ifFalse.value), ifTrue.isInt && ifFalse.isInt};
    }

    Typed binary(int leastRank) {
        Typed left = prefix();
        while (rankOf(peek()) >= leastRank) {
            const Word sign = next();
            left = combined(sign, left, binary(rankOf(sign) + 1));
        }
        return left;
    }

    Typed prefix() {
        const auto depth = deeper();
        if (take("!"))
            return {1.0f - prefix().value};
        if (peek() == "-" || peek() == "+") {
            const Word sign = next();
            return combined(sign, {0.0f, true}, prefix());
        }
        const bool countsFirst = peek() == "++" || peek() == "--";
        Word counting = countsFirst ? next() : Word();
        const size_t start = place();
        const Typed value = postfix();
        counting = peek() == "++" || peek() == "--" ? next() : counting;
        if (counting.empty())
            return value;
        const Typed counted = assign(requiredTargetAt(start), combined(counting, value, {1.0f, true}));
        return countsFirst ? counted : value;
    }

    Typed postfix() {
        Typed value = primary();
        while (take(".")) {
            const Formula whole = value.value;
            value.value.width = 0;
            for (const int component : componentsOf(next()))
                value.value.set(value.value.width++, whole[component]);
        }
        return value;
    }

    Typed primary() {
        const TokenizedCode::Token& token = nextToken();
        if (token.number)
            return {*token.number, token.isInt};
        const Word word = token.text;
        if (word == "(") {
            const Typed inner = expression();
            expect(")");
            return inner;
        }
        if (word == "true" || word == "false")
            return {float(word == "true")};
        if (take("("))
            return call(word);
        if (const std::optional<size_t> variable = findVariable(word))
            return m_variables[*variable].held;
        return callOwn(word, {}, {});
    }

    Typed call(Word name) {
        std::vector<Formula> arguments;
        std::vector<size_t> starts;
        bool areInts = true;
        while (!take(")")) {
            if (!arguments.empty())
                expect(",");
            starts.push_back(place());
            const Typed argument = expression();
            arguments.push_back(argument.value);
            areInts = areInts && argument.isInt;
        }
        if (const std::optional<Formula> value = callBuiltin(name, arguments))
            return {*value, name == "int" || (areInts && isAmong(name, {"abs", "clamp", "max", "min", "sign"}))};
        if (const std::optional<Formula> value = m_context.outside(name, arguments))
            return {*value};
        return callOwn(name, std::move(arguments), starts);
    }

    /// One of the program's functions or constants. `starts` are where its arguments stand in the code.
    Typed callOwn(Word name, std::vector<Formula> arguments, const std::vector<size_t>& starts) {
        const auto function = m_context.tracer.m_byName.find(name);
        if (function == m_context.tracer.m_byName.end())
            failAt(name);
        Call inner(m_context, function->second);
        const Typed result = inner.run(arguments);
        for (size_t i = 0; i < inner.isWrittenBack.size(); ++i)
            if (inner.isWrittenBack[i])
                assign(requiredTargetAt(starts[i]), {arguments[i]});
        return result;
    }

    std::vector<int> componentsOf(Word swizzle) const {
        constexpr Word letters = "xyzwrgbastpq";
        if (swizzle.size() > 4 || swizzle.find_first_not_of(letters) != Word::npos)
            failAt(swizzle);
        std::vector<int> components;
        for (const char letter : swizzle)
            components.push_back(int(letters.find(letter) % 4));
        return components;
    }

    std::optional<size_t> findVariable(Word name) const {
        for (size_t i = m_variables.size(); i-- > 0;)
            if (m_variables[i].name == name)
                return i;
        return std::nullopt;
    }

    std::optional<Target> targetAt(size_t start) const {
        const std::optional<size_t> variable = findVariable(wordAt(start));
        if (!variable)
            return std::nullopt;
        const bool isPart = wordAt(start + 1) == ".";
        return Target{
            *variable,
            componentsOf(isPart ? wordAt(start + 2) : Word("xyzw").substr(0, m_variables[*variable].held.value.width))};
    }

    Target requiredTargetAt(size_t start) const {
        const std::optional<Target> target = targetAt(start);
        if (!target)
            failAt(wordAt(start));
        return *target;
    }

    Typed assign(const Target& target, const Typed& given) {
        Formula& held = m_variables[target.variable].held.value;
        for (int i = 0; i < int(target.components.size()); ++i)
            held.set(target.components[i], select(isLive(), given.value[i], held[target.components[i]]));
        return given;
    }

    Context& m_context;
    std::vector<Variable> m_variables;
    Formula m_result;
    Formula m_branch = 1.0f;
    Formula m_notReturned = 1.0f;
    Formula m_notBroken = 1.0f;
    Formula m_notContinued = 1.0f;
};

FunctionTracer::FunctionTracer(const std::vector<Function>& functions) {
    for (const Function& function : functions) {
        m_byName.emplace(function.name.toStdString(), int(m_code.size()));
        m_code.emplace_back(function);
    }
}

Formula FunctionTracer::call(int function, std::vector<Formula> arguments, const Outside& outside) const {
    Call::Context context{*this, outside};
    return Call(context, function).run(arguments).value;
}

} // namespace toon
