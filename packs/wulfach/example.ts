import type { RulesPage, Say } from "../sources.ts";

/** One conflict from its first words to its tokens, with the number of each rule as it comes up. */
export function exampleOfPlay(say: Say): RulesPage {
  return {
    name: say("An example of play", "Un esempio di gioco", "Przykład rozgrywki"),
    intro: say(
      "It is block 3. The miller has seen Konrad come home at dawn with mud on his feet, and means to tell the inquisitor.",
      "Siamo al blocco 3. Il mugnaio ha visto Konrad rincasare all’alba con i piedi infangati, e vuole dirlo all’inquisitore.",
      "Trwa blok 3. Młynarz widział, jak Konrad wraca o świcie z błotem na stopach, i chce o tym donieść inkwizytorowi.",
    ),
    rules: [
      {
        numbers: "W9, W36",
        text: say(
          "“He will not reach the church,” says Konrad’s player. Two tokens would make this a positioning act, but Konrad has one, so it is a conflict. She clicks the miller on the board and opens it.",
          "«In chiesa non ci arriva», dice chi gioca Konrad. Con due segnalini sarebbe un atto di posizionamento, ma Konrad ne ha uno solo: è un conflitto. Fa clic sul mugnaio, sulla plancia, e lo apre.",
          "„Do kościoła nie dojdzie” – mówi graczka Konrada. Za dwa żetony byłby to akt pozycjonowania, ale Konrad ma jeden, więc będzie konflikt. Graczka klika młynarza na planszy i zaczyna.",
        ),
      },
      {
        numbers: "W11, W12",
        text: say(
          "Konrad fights, with Lycanthropy 3, and rolls 6 3 2. The miller fights back, with Lycanthropy 2 and a die for being strong as an ox, and rolls 6 5 4.",
          "Konrad combatte, con Licantropia 3, e tira 6 3 2. Il mugnaio reagisce, con Licantropia 2 e un dado perché è forte come un bue, e tira 6 5 4.",
          "Konrad walczy, ma Likantropię 3 i wyrzuca 6 3 2. Młynarz się broni: ma Likantropię 2 i dodatkową kość, bo jest silny jak wół. Wyrzuca 6 5 4.",
        ),
      },
      {
        numbers: "W15, W27",
        text: say(
          "The sixes cancel. The miller leads with his 5, and two of his dice beat Konrad’s 3: if it ended now, Konrad could take a lasting consequence.",
          "I due 6 si eliminano. Il mugnaio è in testa con il 5, e due dei suoi dadi battono il 3 di Konrad: se finisse ora, Konrad rischierebbe una conseguenza duratura.",
          "Szóstki się znoszą. Młynarz prowadzi piątką, a dwie jego kości przebijają trójkę Konrada: gdyby na tym stanęło, Konradowi groziłaby trwała konsekwencja.",
        ),
      },
      {
        numbers: "W18, W20",
        text: say(
          "Konrad is behind, so he acts first. “I back up the ladder, and he has to follow on that bad leg.” She invokes the miller’s limp, and he loses the 5. His 4 still leads, and he passes.",
          "Konrad è in svantaggio e agisce per primo. «Indietreggio su per la scala, e lui deve seguirmi con quella gamba». Invoca la zoppia del mugnaio, che perde il 5. Il suo 4 è ancora in testa, e lui passa.",
          "Konrad przegrywa, więc działa pierwszy. „Cofam się po drabinie, a on musi wleźć za mną z tą chorą nogą”. Graczka przywołuje kulawą nogę młynarza, który traci piątkę. Jego czwórka wciąż prowadzi, więc pasuje.",
        ),
      },
      {
        numbers: "W19, W24",
        text: say(
          "“I swing my father’s hammer, which has never struck anything but iron.” Konrad sacrifices the forge for good, and the new die is a 5. Now the miller is behind, and lets the dice stand.",
          "«Alzo il martello di mio padre, che non ha mai battuto altro che ferro». Konrad sacrifica per sempre la fucina, e il nuovo dado è un 5. Ora in svantaggio è il mugnaio, che accetta il risultato.",
          "„Biorę zamach młotem ojca, który dotąd bił tylko w żelazo”. Konrad na zawsze poświęca kuźnię, a na nowej kości wypada 5. Teraz przegrywa młynarz i przyjmuje wynik.",
        ),
      },
      {
        numbers: "W28, W33, W34",
        text: say(
          "Only the 5 beats the miller’s 4, so he lives. Konrad could spare him for a token in the reserve, but leaves him with cracked ribs, a temporary consequence that is gone in block 5. Konrad’s 5 tokens go on the innocences that he has left.",
          "Soltanto il 5 batte il 4 del mugnaio, che quindi resta vivo. Konrad potrebbe risparmiarlo per un segnalino in riserva, ma lo lascia con le costole rotte: una conseguenza temporanea, che sparisce al blocco 5. I 5 segnalini di Konrad vanno sulle innocenze che gli restano.",
          "Tylko piątka przebija czwórkę młynarza, więc ten przeżyje. Konrad mógłby go oszczędzić i dostać żeton do rezerwy, ale zostawia go z pękniętymi żebrami. To konsekwencja tymczasowa, która zniknie w bloku 5. Swoje 5 żetonów Konrad kładzie na niewinnościach, które mu zostały.",
        ),
      },
    ],
  };
}
