import type { RulesPage, Say } from "../sources.ts";

/** One conflict from its first words to its ending, with the number of each rule as it comes up. */
export function exampleOfPlay(say: Say): RulesPage {
  return {
    name: say("An example of play", "Un esempio di gioco", "Przykład rozgrywki"),
    intro: say(
      "The last ferry leaves at midnight, and Nadia’s brother is aboard without papers. The harbour master wants to search it.",
      "L’ultimo traghetto parte a mezzanotte, e a bordo c’è il fratello di Nadia, senza documenti. Il comandante del porto vuole perquisirlo.",
      "Ostatni prom odpływa o północy, a na pokładzie jest brat Nadii, bez dokumentów. Kapitan portu chce przeszukać statek.",
    ),
    rules: [
      {
        numbers: "E1, E2, E5",
        text: say(
          "“I bury him in paperwork until it sails,” says Nadia’s player. That is Hard. She clicks her “Knows the regulations”, the GM clicks his “Suspicious”, and the two cancel. The plan is sensible, so the GM adds 2Vr.",
          "«Lo sommergo di scartoffie finché non salpa», dice chi gioca Nadia. È Difficile. Clicca il suo «Conosce i regolamenti», il GM clicca «Sospettoso», e i due si compensano. Il piano è sensato, quindi il GM aggiunge 2Vr.",
          "„Zasypuję go papierami, aż prom odpłynie” – mówi graczka Nadii. To konflikt Trudny. Graczka klika „Zna przepisy”, MG klika „Podejrzliwy” i obie cechy się znoszą. Plan ma sens, więc MG dokłada 2Vr.",
        ),
      },
      {
        numbers: "E6, E8",
        text: say(
          "She adds a limiter, “My brother is not named”, for two disadvantages, which makes it Extreme. Ivo’s player clicks Help and brings more forms; the GM calls that a step easier. The bag is Hard again: 6V 2Vr 8X.",
          "Aggiunge un vincolo, «Il nome di mio fratello non salta fuori», per due svantaggi: diventa Estremo. Chi gioca Ivo clicca Aiuta e porta altri moduli; per il GM vale un grado più facile. Il sacchetto torna Difficile: 6V 2Vr 8X.",
          "Dodaje ogranicznik „Nazwisko brata nie padnie” za dwie niedowagi, więc konflikt staje się Ekstremalny. Gracz Iva klika Pomóż i donosi formularze; MG uznaje, że to o poziom łatwiej. Pula znów jest Trudna: 6V 2Vr 8X.",
        ),
      },
      {
        numbers: "E17, E34",
        text: say(
          "She draws a V. “He starts to enjoy the small print.” She switches his “Suspicious” off for now, and the bag improves by 3Vy.",
          "Estrae un V. «Comincia a prendere gusto alle clausole.» Sospende per ora il suo «Sospettoso», e il sacchetto guadagna 3Vy.",
          "Wyciąga V. „Drobny druk zaczyna go wciągać”. Wyłącza tymczasowo jego cechę „Podejrzliwy”, a do puli trafiają 3Vy.",
        ),
      },
      {
        numbers: "E18, E19",
        text: say(
          "The GM stakes the next X: he keeps her licence. She counters with “He remembers my face”, and the GM accepts. She draws the X, and he does. It could not have been her brother’s name: the limiter forbids that.",
          "Il GM dichiara la posta del prossimo X: le trattiene la licenza. Lei propone invece «Si ricorderà la mia faccia», e il GM accetta. Esce l’X, e così sarà. Non poteva essere il nome del fratello: il vincolo lo vieta.",
          "MG ustala stawkę za następny X: kapitan zatrzyma jej licencję. Graczka proponuje w zamian „Zapamięta moją twarz” i MG się zgadza. Wypada X i tak się dzieje. Nie mogło chodzić o nazwisko brata: zabrania tego ogranicznik.",
        ),
      },
      {
        numbers: "E17, E24",
        text: say(
          "A second V, and the ferry sails. She could draw on for a third, to compel him to strike the ship from his books, whether he likes it or not. But the next X would be a disaster.",
          "Un secondo V, e il traghetto salpa. Potrebbe cercarne un terzo, per costringerlo a cancellare la nave dai registri, che lo voglia o no. Ma il prossimo X sarebbe un disastro.",
          "Drugi V i prom odpływa. Graczka mogłaby ciągnąć dalej, po trzeci, by zmusić kapitana do wykreślenia statku z ksiąg, czy tego chce, czy nie. Ale następny X byłby katastrofą.",
        ),
      },
      {
        numbers: "E14, E33",
        text: say(
          "She stops. The harbour master is suspicious again, and the chronicle has the story in the table’s own words.",
          "Si ferma. Il comandante torna sospettoso, e la cronaca conserva la storia con le parole del tavolo.",
          "Graczka kończy. Kapitan znów jest podejrzliwy, a w kronice zostaje opowieść zapisana słowami grających.",
        ),
      },
    ],
  };
}
